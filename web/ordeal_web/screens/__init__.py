"""One module for each screen. Its functions marked `@op` answer the forms that name them."""
