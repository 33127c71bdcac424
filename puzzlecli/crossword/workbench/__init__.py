"""What a constructor asks around a fill: what fits here, why will it not fill, and is the grid sound."""
