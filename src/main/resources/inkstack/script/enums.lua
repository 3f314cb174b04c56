-- The API's constants.

local class = import "class"

local function defineSequence(name, constants, aliases)
  local values, value = aliases or {}, 0
  for constant in constants:gmatch("%S+") do
    values[constant] = value
    value = value + 1
  end
  exports[name] = class.createNamespace(name, values)
  return values
end

local function define(name, values) return defineSequence(name, "", values) end

return {
  Align = define("Align", { LEFT = 1, CENTER = 2, RIGHT = 4, TOP = 8, MIDDLE = 16, BOTTOM = 32 }),
  AniDir = defineSequence("AniDir", "FORWARD REVERSE PING_PONG PING_PONG_REVERSE"),
  BlendMode = defineSequence("BlendMode", [[
    NORMAL MULTIPLY SCREEN OVERLAY DARKEN LIGHTEN COLOR_DODGE COLOR_BURN HARD_LIGHT SOFT_LIGHT DIFFERENCE EXCLUSION
    HSL_HUE HSL_SATURATION HSL_COLOR HSL_LUMINOSITY ADDITION SUBTRACT DIVIDE
  ]], { SRC = -1, SRC_OVER = 0, HUE = 12, SATURATION = 13, COLOR = 14, LUMINOSITY = 15 }),
  BrushPattern = defineSequence("BrushPattern", "ORIGIN TARGET NONE"),
  BrushType = defineSequence("BrushType", "CIRCLE SQUARE LINE IMAGE"),
  ColorMode = define("ColorMode", { RGB = 0, GRAY = 1, GRAYSCALE = 1, INDEXED = 2, TILEMAP = 4 }),
  FilterChannels = define("FilterChannels", {
    RED = 1, GREEN = 2, BLUE = 4, ALPHA = 8, GRAY = 16, INDEX = 32, RGB = 7, RGBA = 15, GRAYA = 24,
  }),
  FlipType = defineSequence("FlipType", "HORIZONTAL VERTICAL DIAGONAL"),
  Ink = defineSequence("Ink", "SIMPLE ALPHA_COMPOSITING COPY_COLOR LOCK_ALPHA SHADING"),
  MouseButton = defineSequence("MouseButton", "NONE LEFT RIGHT MIDDLE X1 X2"),
  MouseCursor = defineSequence("MouseCursor", [[
    NONE ARROW CROSSHAIR POINTER NOT_ALLOWED GRAB GRABBING MOVE NS_RESIZE WE_RESIZE N_RESIZE NE_RESIZE E_RESIZE
    SE_RESIZE S_RESIZE SW_RESIZE W_RESIZE NW_RESIZE
  ]]),
  RangeType = define("RangeType", { EMPTY = 0, CELS = 1, FRAMES = 2, LAYERS = 4 }),
  SelectionMode = defineSequence("SelectionMode", "REPLACE ADD SUBTRACT INTERSECT"),
  SpriteSheetDataFormat = defineSequence("SpriteSheetDataFormat", "JSON_HASH JSON_ARRAY"),
  SpriteSheetType = defineSequence("SpriteSheetType", "NONE HORIZONTAL VERTICAL ROWS COLUMNS PACKED"),
  TilemapMode = defineSequence("TilemapMode", "PIXELS TILES"),
  TilesetMode = defineSequence("TilesetMode", "MANUAL AUTO STACK"),
}
