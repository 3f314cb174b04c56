-- Saves sprites and sheets by translating a command's parameters to the options of batch mode.

local document, enums, frame, geometry = import "document", import "enums", import "frame", import "geometry"

local saving = {}

local function isSet(value) return value and value ~= "" and value ~= 0 and value ~= "false" end

-- Appends the option in `flags` or `values` for each parameter that is set.
local function appendOptions(options, parameters, flags, values)
  for name, option in pairs(flags) do
    if isSet(parameters[name]) then options[#options + 1] = option end
  end
  for name, option in pairs(values) do
    local value = parameters[name]
    if isSet(value) then options[#options + 1] = option .. "=" .. (math.type(value) and value | 0 or value) end
  end
  return options
end

-- `marksSaved` makes the file the sprite's own.
function saving.save(sprite, parameters, marksSaved)
  local path = parameters.filename
  if not isSet(path) then fail("the file name is missing") end
  if isSet(parameters.aniDir) then fail("saving with aniDir is not supported") end
  local options = appendOptions({}, parameters, { ignoreEmpty = "--ignore-empty" },
    { tag = "--tag", slice = "--slice", filenameFormat = "--filename-format" })
  if parameters.fromFrame or parameters.toFrame then
    options[#options + 1] = ("--frame-range=%d,%d"):format(
      frame.toNumber(parameters.fromFrame or 1) - 1, frame.toNumber(parameters.toFrame or #sprite.frames) - 1)
  end
  if parameters.bounds then
    local area = geometry.createRectangle(parameters.bounds)
    options[#options + 1] = ("--crop=%d,%d,%d,%d"):format(area.x, area.y, area.width, area.height)
  end
  options[#options + 1] = "--save-as=" .. native.toAbsolutePath(path)
  document.read("exportSprite", sprite._id, options)
  if marksSaved then document.edit("markSaved", sprite._id, path) end
  return true
end

local SHEET_TYPES = { "horizontal", "vertical", "rows", "columns", "packed" }

local SHEET_FLAGS = {
  splitLayers = "--split-layers", splitTags = "--split-tags", splitGrid = "--split-grid", fromTilesets = "--export-tileset",
  trim = "--trim", trimSprite = "--trim-sprite", trimByGrid = "--trim-by-grid", extrude = "--extrude",
  ignoreEmpty = "--ignore-empty", mergeDuplicates = "--merge-duplicates", bestFit = "--sheet-pack",
}

local SHEET_VALUES = {
  columns = "--sheet-columns", rows = "--sheet-rows", width = "--sheet-width", height = "--sheet-height",
  borderPadding = "--border-padding", shapePadding = "--shape-padding", innerPadding = "--inner-padding",
  filenameFormat = "--filename-format", tagnameFormat = "--tagname-format", layer = "--layer", tag = "--tag",
}

function saving.exportSheet(sprite, parameters)
  local options = appendOptions({}, parameters, SHEET_FLAGS, SHEET_VALUES)
  if not isSet(parameters.textureFilename) and not isSet(parameters.dataFilename) then
    fail("ExportSpriteSheet requires textureFilename or dataFilename")
  end
  for name, option in pairs { textureFilename = "--sheet=", dataFilename = "--data=" } do
    if isSet(parameters[name]) then options[#options + 1] = option .. native.toAbsolutePath(parameters[name]) end
  end
  for name, option in pairs { listLayers = "--list-layers", listTags = "--list-tags", listSlices = "--list-slices" } do
    if parameters[name] ~= false then options[#options + 1] = option end
  end
  if isSet(parameters.type) then
    options[#options + 1] = "--sheet-type=" .. (SHEET_TYPES[parameters.type] or parameters.type)
  end
  local format = parameters.dataFormat
  if format == enums.SpriteSheetDataFormat.JSON_ARRAY or tostring(format):find("array") then
    options[#options + 1] = "--format=json-array"
  end
  document.read("exportSprite", sprite._id, options)
end

return saving
