"""Every screen but the battle itself."""
