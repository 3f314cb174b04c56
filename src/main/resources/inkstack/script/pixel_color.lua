-- `app.pixelColor`: packs and unpacks pixel values. Scripts call these for every pixel.

local pixelColor = {}

function pixelColor.rgba(red, green, blue, alpha)
  return red & 255 | (green & 255) << 8 | (blue & 255) << 16 | ((alpha or 255) & 255) << 24
end

function pixelColor.rgbaR(pixel) return pixel & 255 end
function pixelColor.rgbaG(pixel) return pixel >> 8 & 255 end
function pixelColor.rgbaB(pixel) return pixel >> 16 & 255 end
function pixelColor.rgbaA(pixel) return pixel >> 24 & 255 end
function pixelColor.graya(level, alpha) return level & 255 | ((alpha or 255) & 255) << 8 end
function pixelColor.grayaV(pixel) return pixel & 255 end
function pixelColor.grayaA(pixel) return pixel >> 8 & 255 end
function pixelColor.tile(index, flags) return index & 0x1fffffff | (flags or 0) & 0xe0000000 end
function pixelColor.tileI(pixel) return pixel & 0x1fffffff end
function pixelColor.tileF(pixel) return pixel & 0xe0000000 end

pixelColor.TILE_XFLIP, pixelColor.TILE_YFLIP, pixelColor.TILE_DFLIP = 0x80000000, 0x40000000, 0x20000000

return import("class").createNamespace("app.pixelColor", pixelColor)
