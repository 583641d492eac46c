"""The site: a proven pack and the templates become files for any static host."""
