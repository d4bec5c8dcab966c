"""The generated files of the ECC curves over prime fields."""
