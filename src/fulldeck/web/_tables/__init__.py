"""The card table in the browser. The server owns each table, and tells a seat only its view."""
