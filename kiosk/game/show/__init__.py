"""The show: a round's words one by one, for every screen at once.

`script` decides the order and the timing, `pacing` moves the playhead through it, and `reach` says
which words are no longer secret. Only the start of each seat's turn is stored.
"""
