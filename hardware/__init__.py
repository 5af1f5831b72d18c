"""Drivers for the parts of the kiosk. They know no rules."""
