"""The Flask app: pages, forms and JSON. It reads requests and calls the use cases; it decides nothing itself."""
