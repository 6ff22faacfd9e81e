"""The menus: the title, the fridge, the pause menu and the small sheets between them."""
