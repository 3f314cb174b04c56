-- ImageSpec and ColorSpace.

local class = import "class"
local toInteger = import("numbers").toInteger

local ImageSpec, ColorSpace = class.define("ImageSpec"), class.define("ColorSpace")
local imageSpec = {}

function imageSpec.createColorSpace(options)
  if class.getName(options) == "ColorSpace" then return setmetatable({ name = options.name }, ColorSpace) end
  if options and options.fromFile then fail("ColorSpace{ fromFile } is not supported") end
  return setmetatable({ name = options and options.sRGB and "sRGB" or "" }, ColorSpace)
end

function ColorSpace.__eq(left, right) return rawget(left, "name") == rawget(right, "name") end

function imageSpec.create(fields)
  fields = fields or {}
  return setmetatable({
    width = toInteger(fields.width, 1),
    height = toInteger(fields.height, 1),
    colorMode = toInteger(fields.colorMode, 0),
    transparentColor = toInteger(fields.transparentColor, 0),
    colorSpace = imageSpec.createColorSpace(rawget(fields, "colorSpace") or { sRGB = true }),
  }, ImageSpec)
end

function ImageSpec.__eq(left, right)
  for _, field in ipairs { "width", "height", "colorMode", "transparentColor" } do
    if rawget(left, field) ~= rawget(right, field) then return false end
  end
  return true
end

exports.ImageSpec, exports.ColorSpace = imageSpec.create, imageSpec.createColorSpace

return imageSpec
