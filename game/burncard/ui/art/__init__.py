"""Cards, chips, felt and icons, drawn from vectors at the size shown. All sizes are in device pixels."""
