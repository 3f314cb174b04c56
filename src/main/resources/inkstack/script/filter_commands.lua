-- The commands that filter each pixel's neighborhood, in the selected part of each cel of the timeline's range.

local enums, geometry, image, site, sprite = import "enums", import "geometry", import "image", import "site", import "sprite"
local Channels, ColorMode = enums.FilterChannels, enums.ColorMode

local MAX_KERNEL_SIZE = 99
local commands = {}

-- The bit offset of each channel in a pixel value, by color mode.
local SHIFTS_BY_MODE = {
  [ColorMode.RGB] = { [Channels.RED] = 0, [Channels.GREEN] = 8, [Channels.BLUE] = 16, [Channels.ALPHA] = 24 },
  [ColorMode.GRAY] = { [Channels.GRAY] = 0, [Channels.ALPHA] = 8 },
}

-- Returns the coordinate to read for each one from -margin to size - 1 + margin.
local function mapCoordinates(size, margin, wraps)
  local coordinates = {}
  for index = -margin, size - 1 + margin do
    coordinates[index] = wraps and index % size or math.min(size - 1, math.max(0, index))
  end
  return coordinates
end

-- `computeChannel(pixels, shift, alphaShift)` returns a channel's value from the `width` by `height` pixels around one.
local function filterCel(cel, parameters, width, height, computeChannel)
  local target, tiledMode = cel.sprite, parameters.tiledMode
  local isIndexed = target.colorMode == ColorMode.INDEXED
  local source = image.create(target.width, target.height, isIndexed and ColorMode.RGB or target.colorMode)
  source:drawImage(cel.image, cel.position)
  local shifts, result = SHIFTS_BY_MODE[source.colorMode], source:clone()
  local columns = mapCoordinates(source.width, width, tiledMode == "x" or tiledMode == "both")
  local rows = mapCoordinates(source.height, height, tiledMode == "y" or tiledMode == "both")
  local selection = not target.selection.isEmpty and target.selection
  local pixels = {}
  for pixel in result:pixels(selection and selection.bounds or nil) do
    local x, y, value = pixel.x, pixel.y, pixel()
    if not selection or selection:contains(x, y) then
      local count, isUniform = 0, true
      for row = y - height // 2, y + (height - 1) // 2 do
        for column = x - width // 2, x + (width - 1) // 2 do
          count = count + 1
          pixels[count] = source:getPixel(columns[column], rows[row])
          isUniform = isUniform and pixels[count] == value
        end
      end
      if not isUniform then
        for channel, shift in pairs(shifts) do
          if parameters.channels & channel ~= 0 then
            value = value & ~(255 << shift) | computeChannel(pixels, shift, shifts[Channels.ALPHA]) << shift
          end
        end
        pixel(value)
      end
    end
  end
  local bounds = cel.bounds:union(result:shrinkBounds())
  local merged = image.create { width = bounds.width, height = bounds.height, colorMode = target.colorMode, transparentColor = target.transparentColor }
  merged:drawImage(cel.image, cel.position - bounds.origin, 255, enums.BlendMode.SRC)
  merged:drawImage(result, -bounds.origin, 255, enums.BlendMode.SRC)
  cel.image, cel.position = merged, geometry.createPoint(bounds)
end

local function filterRange(parameters, defaultChannels, width, height, computeChannel)
  if math.min(width, height) < 1 or math.max(width, height) > MAX_KERNEL_SIZE then
    fail("the filter size is %dx%d; expected 1 to %d a side", width, height, MAX_KERNEL_SIZE)
  end
  local channels = parameters.channels or defaultChannels
  local options = { tiledMode = parameters.tiledMode, channels = channels & Channels.INDEX ~= 0 and Channels.RGBA or channels }
  sprite.runTransaction(site.requireSprite(), function()
    for _, pixels in ipairs(site.range.editableImages) do
      if pixels.colorMode == ColorMode.TILEMAP then fail("filtering a tilemap is not supported") end
      filterCel(pixels.cel, options, width, height, computeChannel)
    end
  end)
end

function commands.Despeckle(parameters)
  local values = {}
  filterRange(parameters, Channels.RGB | Channels.GRAY, (parameters.width or 3) | 0, (parameters.height or 3) | 0, function(pixels, shift)
    for index = 1, #pixels do values[index] = pixels[index] >> shift & 255 end
    table.sort(values)
    return values[#values // 2 + 1]
  end)
end

-- A blur has a triangular kernel on each axis. Colors are weighted by their alpha, so transparent pixels add no fringe.
function commands.ConvolutionMatrix(parameters)
  local size = tonumber(tostring(parameters.fromResource):match("^blur%-(%d%d?)x%1$"))
  if not size then fail("app.command.ConvolutionMatrix{ fromResource = '%s' } is not supported", parameters.fromResource) end
  local weights = {}
  for row = 1, size do
    for column = 1, size do weights[#weights + 1] = math.min(row, size + 1 - row) * math.min(column, size + 1 - column) end
  end
  filterRange(parameters, Channels.RGBA | Channels.GRAY, size, size, function(pixels, shift, alphaShift)
    local sum, weightSum = 0, 0
    for index = 1, #weights do
      local pixel = pixels[index]
      local weight = shift == alphaShift and weights[index] or weights[index] * (pixel >> alphaShift & 255)
      sum, weightSum = sum + weight * (pixel >> shift & 255), weightSum + weight
    end
    return weightSum > 0 and (sum + weightSum // 2) // weightSum or 0
  end)
end

return commands
