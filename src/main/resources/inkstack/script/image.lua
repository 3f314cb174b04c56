-- Image. Pixel access stays in Lua; operations on areas call Java.

local class, document, raster = import "class", import "document", import "raster"
local color, geometry, enums, imageSpec = import "color", import "geometry", import "enums", import "image_spec"
local toInteger = import("numbers").toInteger
local activate, getRow, getWritableRow = raster.activate, raster.getRow, raster.getWritableRow
local createRectangle = geometry.createRectangle

local Image, PixelIterator = class.define("Image"), class.define("PixelIterator")
local methods, getters = Image.methods, Image.getters
local image = { definition = Image }
local lastId = 0
local storedImagesByKey = setmetatable({}, { __mode = "v" })

-- Outside the image, the result has every bit set.
local function getPixelSlowly(self, x, y)
  local row = getRow(self, toInteger(y))
  return row and row[toInteger(x)] or 0xffffffff
end

local function getPixel(self, x, y)
  local row = self._rows[y]
  return row and row[x] or getPixelSlowly(self, x, y)
end

-- A nil `value` is 0.
local function drawPixel(self, x, y, value)
  local row = self._writableRows[y]
  if row and row[x] then
    row[x] = (value or 0) & self._mask
    return
  end
  row, x = getWritableRow(self, toInteger(y)), toInteger(x)
  if row and row[x] then row[x] = (value or 0) & self._mask end
end

-- The pixel methods are fields of each instance, which avoids a call of __index.
local function createInstance()
  lastId = lastId + 1
  return setmetatable(
    { _id = lastId, _rows = {}, _writableRows = {}, getPixel = getPixel, drawPixel = drawPixel, putPixel = drawPixel }, Image)
end

-- Returns a new image with the content of `data`; see `raster.setData`.
function image.fromData(data)
  local result = createInstance()
  raster.setData(result, data)
  return result
end

-- Returns the data of an Image, as Java functions take it.
function image.toData(source) return raster.getData(class.require(source, "Image")) end

-- Returns the image of a cel or tile of the sprite `spriteId`. `reference.key` identifies it.
function image.getStored(spriteId, reference, cel)
  local result = storedImagesByKey[reference.key]
  if not result then
    result = createInstance()
    result._spriteId, result._store, result._suspend = spriteId, raster.store, raster.suspend
    storedImagesByKey[reference.key] = result
  end
  result._reference, result._cel = reference, cel
  return result
end

function methods:clone()
  local lines = raster.getLines(self)
  local copy = image.fromData({
    width = self._width, height = self._height, colorMode = self._colorMode, transparentColor = self._transparentColor,
  })
  table.move(lines, 0, self._height - 1, 0, copy._lines)
  return copy
end

local function createBlank(width, height, colorMode, transparentColor)
  return image.fromData {
    width = math.max(1, toInteger(width)),
    height = math.max(1, toInteger(height)),
    colorMode = colorMode or enums.ColorMode.RGB,
    transparentColor = colorMode == enums.ColorMode.INDEXED and transparentColor or 0,
  }
end

function image.create(source, second, colorMode)
  local typeName = class.getName(source)
  if typeName == "Image" and second then
    local area = createRectangle(second)
    if area.isEmpty then return nil end
    local result = createBlank(area.width, area.height, source.colorMode, source._transparentColor)
    result:drawImage(source, geometry.createPoint(-area.x, -area.y), 255, enums.BlendMode.SRC)
    return result
  elseif typeName == "Image" then
    return source:clone()
  elseif typeName == "Sprite" then
    return image.fromData(document.read("renderFrame", source._id, 1, source.colorMode))
  elseif type(source) ~= "table" then
    return createBlank(source, second, colorMode)
  elseif rawget(source, "fromFile") then
    local data = native.readImageFile(source.fromFile)
    return data and image.fromData(data)
  end
  local spec = imageSpec.create(source)
  return createBlank(spec.width, spec.height, spec.colorMode, spec.transparentColor)
end

for _, name in ipairs { "width", "height", "colorMode", "bytesPerPixel" } do
  local field = "_" .. name
  getters[name] = function(self) return activate(self)[field] end
end

function getters:id() return self._id end
function getters:cel() return self._cel end
function getters:bounds() return createRectangle(0, 0, self.width, self.height) end
function getters:rowStride() return self.width * self._bytesPerPixel end
function getters:bytes() return raster.getData(self).bytes end

function getters:version()
  raster.getLines(self)
  return self._version
end

function getters:spec()
  return imageSpec.create {
    width = self.width, height = self.height, colorMode = self._colorMode, transparentColor = self._transparentColor,
  }
end

function Image.setters:bytes(bytes)
  local expectedCount = self.rowStride * self.height
  if #bytes ~= expectedCount then fail("the byte count is %d; expected %d", #bytes, expectedCount) end
  raster.writeArea(self, self.bounds, bytes)
end

local function isRectangle(value)
  return type(value) == "table" and (rawget(value, "width") or rawget(value, "w")) ~= nil
end

function methods:clear(area, value)
  if not isRectangle(area) and not (value and type(area) == "table") then area, value = self.bounds, area or value end
  area = self.bounds:intersect(area)
  local pixel = value and color.toPixel(value, self._colorMode) or self._transparentColor
  raster.writeArea(self, area, raster.repeatPixel(self, pixel, area.width * area.height))
end

-- Returns a Point from either one argument or two numbers, and then the remaining arguments.
local function takePoint(first, ...)
  if type(first) == "number" then return geometry.createPoint(first, (...)), select(2, ...) end
  return geometry.createPoint(first), ...
end

function methods:drawImage(source, ...)
  local position, opacity, blendMode = takePoint(...)
  class.require(source, "Image")
  local area = self.bounds:intersect(position.x, position.y, source.width, source.height)
  if area.isEmpty then return end
  local data = raster.getData(source, createRectangle(area.x - position.x, area.y - position.y, area.width, area.height))
  if blendMode ~= enums.BlendMode.SRC or data.colorMode ~= self._colorMode then
    if color.hasPendingPalette then document.flush() end
    data = native.blendImages(raster.getData(self, area), data, opacity or 255, blendMode or enums.BlendMode.NORMAL)
  end
  raster.writeArea(self, area, data.bytes)
end

function methods:drawSprite(sprite, frame, ...)
  local frameNumber = type(frame) == "table" and frame.frameNumber or frame or 1
  local data = document.read("renderFrame", class.require(sprite, "Sprite")._id, frameNumber, self.colorMode)
  self:drawImage(image.fromData(data), (takePoint(...)))
end

methods.putImage, methods.putSprite = methods.drawImage, methods.drawSprite

-- Transparent pixels are equal whatever their color channels hold.
function methods:isEqual(other)
  local lines, otherLines = raster.getLines(self), raster.getLines(class.require(other, "Image"))
  if self._width ~= other._width or self._height ~= other._height or self._colorMode ~= other._colorMode then
    return false
  end
  local alphaMask = self._colorMode == enums.ColorMode.RGB and 0xff000000 or self._colorMode == enums.ColorMode.GRAY and 0xff00
  for y = 0, self._height - 1 do
    if lines[y] ~= otherLines[y] then
      if not alphaMask then return false end
      local row, otherRow = getRow(self, y), getRow(other, y)
      for x = 0, self._width - 1 do
        if row[x] ~= otherRow[x] and (row[x] | otherRow[x]) & alphaMask ~= 0 then return false end
      end
    end
  end
  return true
end

function methods:shrinkBounds(reference)
  local data = raster.getData(self)
  return createRectangle(
    native.findContentBounds(data, reference and color.toPixel(reference, data.colorMode) or data.transparentColor))
end

function methods:isPlain(reference) return self:shrinkBounds(reference).isEmpty end
function methods:isEmpty() return self:isPlain() end

function methods:flip(flipType)
  raster.writeArea(self, self.bounds, native.flipImage(raster.getData(self), flipType or enums.FlipType.HORIZONTAL).bytes)
end

function methods:resize(options, height)
  options = type(options) == "table" and options or { options, height }
  local method, pivot = rawget(options, "method"), geometry.createPoint(rawget(options, "pivot"))
  if method and method ~= "nearest" and method ~= "bilinear" then
    fail("Image:resize{ method = '%s' } is not supported", method)
  end
  local size, data = geometry.createSize(rawget(options, "size") or options), raster.getData(self)
  raster.setData(self, native.resizeImage(data, math.max(1, size.width), math.max(1, size.height), method == "bilinear"))
  raster.markModified(self, true)
  if self._cel and (pivot.x ~= 0 or pivot.y ~= 0) then
    local position = self._cel.position
    self._cel.position = geometry.createPoint(
      position.x + pivot.x - pivot.x * size.width // data.width, position.y + pivot.y - pivot.y * size.height // data.height)
  end
end

function methods:saveAs(options)
  options = type(options) == "table" and options or { filename = options }
  local spriteId = self._spriteId or native.getSite().sprite
  local colors = options.palette and import("palette").getColors(options.palette)
    or spriteId and document.read("getPalette", spriteId) or native.getDefaultPalette()
  native.writeImageFile(options.filename, raster.getData(self), colors)
  return true
end

-- An iterator that is passed to `app.pixelColor` in place of its value counts as 0.
local function getZero() return 0 end

function methods:pixels(...)
  local area = ... and self.bounds:intersect(...) or self.bounds
  local left, right, bottom, mask = area.x, area.x + area.width, area.y + area.height, self._mask
  local iterator = { x = left - 1, y = area.y }

  -- Each instruction per pixel counts, so the current row is cached. Until it is fetched, `unfetchedRow` stands in.
  local row, writableRow, unfetchedRow
  local function forgetRow() row, writableRow = unfetchedRow, unfetchedRow end
  unfetchedRow = setmetatable({}, {
    __index = function(_, x)
      row = getRow(self, iterator.y)
      raster.onRowsInvalidated(self, forgetRow)
      return row[x]
    end,
    __newindex = function(_, x, value)
      writableRow = getWritableRow(self, iterator.y)
      raster.onRowsInvalidated(self, forgetRow)
      writableRow[x] = value
    end,
  })
  forgetRow()

  setmetatable(iterator, {
    __name = "PixelIterator",
    __index = PixelIterator.__index,
    __band = getZero,
    __shr = getZero,
    __call = function(position, value)
      if not value then return row[position.x] end
      writableRow[position.x] = value & mask
    end,
  })
  return function()
    local x = iterator.x + 1
    if x >= right then
      if iterator.y + 1 >= bottom then return nil end
      x, iterator.y = left, iterator.y + 1
      forgetRow()
    end
    iterator.x = x
    return iterator
  end
end

exports.Image = image.create

return image
