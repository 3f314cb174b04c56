-- Version and Uuid.

local class = import "class"

local Version, Uuid = class.define("Version"), class.define("Uuid")
local version = {}

function version.create(text)
  text = tostring(text or "0")
  local major, minor, patch, rest = text:match("^(%d*)%.?(%d*)%.?(%d*)(.*)$")
  local label, number = rest:match("%-(%a*)%.?(%d*)")
  return setmetatable({
    _text = text,
    major = tonumber(major) or 0,
    minor = tonumber(minor) or 0,
    patch = tonumber(patch) or 0,
    prereleaseLabel = label or "",
    prereleaseNumber = tonumber(number or "") or 0,
  }, Version)
end

-- Returns -1, 0 or 1. A prerelease precedes its release.
local function compareVersions(left, right)
  left, right = version.create(left), version.create(right)
  for _, field in ipairs { "major", "minor", "patch", "prereleaseLabel", "prereleaseNumber" } do
    local first, second = left[field], right[field]
    if first ~= second then return (second == "" or first ~= "" and first < second) and -1 or 1 end
  end
  return 0
end

function Version:__tostring() return self._text end
function Version.__eq(left, right) return compareVersions(left, right) == 0 end
function Version.__lt(left, right) return compareVersions(left, right) < 0 end
function Version.__le(left, right) return compareVersions(left, right) <= 0 end

-- Returns the Uuid of 16 bytes.
function version.createUuidFromBytes(bytes) return setmetatable({ _bytes = bytes, bytes:byte(1, 16) }, Uuid) end

function version.createUuid(text)
  local digits = tostring(text or native.createUuid()):gsub("-", "")
  if not digits:find("^" .. ("%x"):rep(32) .. "$") then fail("the UUID is '%s'; expected 32 hexadecimal digits", text) end
  return version.createUuidFromBytes((digits:gsub("..", function(pair) return string.char(tonumber(pair, 16)) end)))
end

function Uuid:__tostring()
  return (("xxxx-xx-xx-xx-xxxxxx"):gsub("x", "%%02x")):format(self._bytes:byte(1, 16))
end

function Uuid.__eq(left, right) return left._bytes == right._bytes end

exports.Version, exports.Uuid = version.create, version.createUuid

return version
