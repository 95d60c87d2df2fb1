"""The records that the browser stores: campaigns, journals and libraries."""
