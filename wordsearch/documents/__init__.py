"""Files as text: plain ones in any encoding, and PDF, Word and Excel documents."""
