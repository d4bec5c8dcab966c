"""The generated files of K-163 and K-283."""
