"""The screens. A form that posts `op=MODULE.FUNCTION` is answered by that function, in any of these folders."""
