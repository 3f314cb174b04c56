-- Keeps Lua's copies of pixels and palettes consistent with the sprites in Java.
--
-- Call a Java function that reads pixels or colors through `read`, and one that may change the session through `edit`.

local document = {
  -- Increases whenever the session may have changed.
  revision = 0,
  -- Called after each `edit`, with the name of the Java function.
  onEdit = function() end,
}

-- A copy has the functions `_store`, which writes it to its sprite, and `_suspend(discards)`, which makes its next use
-- check that it is current. Copies are stored in the order of their first change.
local modifiedCopies, activeCopies = {}, {}

function document.markActive(copy) activeCopies[copy] = true end

function document.markModified(copy)
  if not modifiedCopies[copy] then
    modifiedCopies[copy] = true
    modifiedCopies[#modifiedCopies + 1] = copy
  end
end

-- Writes every modified copy to its sprite. If one is rejected, the unwritten changes are dropped.
function document.flush()
  if not modifiedCopies[1] then return end
  for _, copy in ipairs(modifiedCopies) do
    local succeeded, message = pcall(copy._store, copy)
    if not succeeded then
      document.discard()
      error(message, 0)
    end
  end
  modifiedCopies = {}
  document.invalidate()
end

-- Declares that the session may have changed. Modified copies are written first.
function document.invalidate()
  document.flush()
  document.revision = document.revision + 1
  for copy in pairs(activeCopies) do
    activeCopies[copy] = nil
    copy:_suspend(false)
  end
end

-- Drops the modifications that were not written yet.
function document.discard()
  for _, copy in ipairs(modifiedCopies) do copy:_suspend(true) end
  modifiedCopies = {}
  document.invalidate()
end

function document.read(name, ...)
  document.flush()
  return native[name](...)
end

function document.edit(name, ...)
  document.flush()
  local result = native[name](...)
  document.invalidate()
  document.onEdit(name)
  return result
end

-- Returns `compute(owner)`, cached in `owner` under `key` until the session changes.
function document.getCached(owner, key, compute)
  local cache = owner._cache
  if not cache or cache.revision ~= document.revision then
    cache = { revision = document.revision }
    owner._cache = cache
  end
  local value = cache[key]
  if value == nil then
    value = compute(owner)
    cache[key] = value
  end
  return value
end

return document
