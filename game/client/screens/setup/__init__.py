"""The screens that set a battle up: choosing one from the list, or making a custom one."""
