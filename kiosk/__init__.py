"""The Kaleidos kiosk: rules, words, reading, screens and the loop that joins them."""
