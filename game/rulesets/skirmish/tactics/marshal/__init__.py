"""The marshal's way of fighting a skirmish. He thinks in whole formations, and in whole activations."""
