"""What pages and mail share: templates, translations and board pictures. Nothing here needs a request."""
