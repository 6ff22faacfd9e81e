"""The bytes of each file in a slot. Nothing here touches a disk."""
