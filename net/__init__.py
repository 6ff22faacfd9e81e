"""What passes between two machines: frames, the TLS link, invites and discovery."""
