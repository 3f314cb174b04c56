-- `inkstack`: the operations, exporters and views that Aseprite's API lacks.

local class, document, site, sprite = import "class", import "document", import "site", import "sprite"
local frame, geometry, image, layer, palette = import "frame", import "geometry", import "image", import "layer", import "palette"

local inkstack = {}

local function getSprite(arguments)
  return arguments and arguments.sprite and class.require(arguments.sprite, "Sprite") or site.requireSprite()
end

local function toKebabCase(name) return (name:gsub("%u", function(letter) return "-" .. letter:lower() end)) end

local function formatColor(value) return ("#%02x%02x%02x%02x"):format(value.red, value.green, value.blue, value.alpha) end

-- Converts an API object to the form that a parameter has in JSON.
local function toPlainValue(value)
  local typeName = class.getName(value)
  if typeName == "Color" then return formatColor(value) end
  if typeName == "Layer" then return value._id end
  if typeName == "Frame" then return value.frameNumber - 1 end
  if typeName == "Point" then return { value.x, value.y } end
  if typeName == "Rectangle" then return { value.x, value.y, value.width, value.height } end
  if typeName == "Palette" then
    return '"' .. table.concat(class.mapArray(palette.getColors(value), function(pixel)
      return formatColor(import("color").fromRgbaPixel(pixel))
    end), '","') .. '"'
  end
  if typeName then fail("a %s is not supported as an argument", typeName) end
  return type(value) == "table" and class.mapArray(value, toPlainValue) or value
end

-- Returns the fields other than `sprite` by parameter key, so that `hueShift` sets "hue-shift".
local function toArguments(fields)
  local arguments = {}
  for name, value in pairs(fields or {}) do
    if name ~= "sprite" then arguments[toKebabCase(tostring(name))] = toPlainValue(value) end
  end
  return arguments
end

function inkstack.apply(id, arguments) sprite.applyOperation(getSprite(arguments), id, toArguments(arguments)) end

inkstack.listOperations, inkstack.listExporters, inkstack.listViews = native.listOperations, native.listExporters, native.listViews

function inkstack.getPalette(arguments)
  return palette.fromColors(document.read("getWorkingPalette", getSprite(arguments)._id, arguments and arguments.variant))
end

function inkstack.export(arguments)
  return document.read("runExporter", getSprite(arguments)._id, {
    filename = arguments.filename, type = arguments.type, options = toArguments(arguments.options),
  })
end

function inkstack.render(arguments)
  arguments = arguments or {}
  local options = { options = toArguments(arguments.options), frame = arguments.frame and frame.toNumber(arguments.frame) }
  for _, field in ipairs { "view", "width", "height", "variant", "bare" } do options[field] = arguments[field] end
  if arguments.scene then return image.fromData(native.renderScene(arguments.scene, options)) end
  return image.fromData(document.read("renderSprite", getSprite(arguments)._id, options))
end

inkstack.scene = class.createNamespace("inkstack.scene", {
  load = function(path) return exports.json.decode(native.readScene(path)) end,
  save = function(path, scene) native.writeScene(path, exports.json.encode(scene)) end,
})

-- Any other field is the operation of that name: `inkstack.stack.turnLeft` applies "stack.turn-left".
local function defineOperationGroup(group, queries)
  inkstack[group] = setmetatable(queries, {
    __index = function(_, name)
      return function(arguments) inkstack.apply(group .. "." .. toKebabCase(name), arguments) end
    end,
  })
end

local function createQuery(nativeName)
  return function(arguments) return document.read(nativeName, getSprite(arguments)._id) end
end

defineOperationGroup("cycle", {})
defineOperationGroup("ramp", { list = createQuery("listRamps") })
defineOperationGroup("stack", { isStack = createQuery("isStack") })

defineOperationGroup("variant", {
  list = createQuery("listVariants"),
  render = function(arguments)
    arguments = arguments or {}
    return image.fromData(
      document.read("renderVariant", getSprite(arguments)._id, arguments.variant or "", frame.toNumber(arguments.frame or 1)))
  end,
})

defineOperationGroup("outfit", {
  list = function(arguments)
    local spriteId = getSprite(arguments)._id
    local outfits = document.read("listOutfits", spriteId)
    for _, outfit in ipairs(outfits) do
      outfit.layers = class.mapArray(outfit.layers, function(id) return layer.get(spriteId, id) end)
    end
    return outfits
  end,
})

defineOperationGroup("style", {
  check = function(arguments)
    local findings = document.read("checkStyle", getSprite(arguments)._id, arguments and arguments.profile)
    for _, finding in ipairs(findings) do finding.bounds = geometry.createRectangle(finding.bounds) end
    return findings
  end,
})

return class.createNamespace("inkstack", inkstack)
