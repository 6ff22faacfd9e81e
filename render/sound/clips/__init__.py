"""Every sound but the voices. All are synthesised, once there is a device to play them on."""
