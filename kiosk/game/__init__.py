"""The rules and the state machine. Nothing here touches a clock, a screen or a device."""
