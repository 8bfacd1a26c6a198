local bands = osr.import("bands")
local saddle = osr.import("saddle")

---The kit of one who stands so far through the group, out of 100.
---@param kits table[]
---@param place number
local function by_share(kits, place)
  for _, kit in ipairs(kits) do
    place = place - kit.share
    if place < 0 then return kit end
  end
  return kits[#kits]
end

return osr.ability {
  description = "Each of a group that an adventure brings has one of the `kits`. Lists of items are picked from at random. "
    .. "Tables of `gear` are dealt by `share` in 100, may have `when` or `unless`, and under the open sky a `mount`.",
  params = { kits = {} },
  priority = 10,
  on = {
    muster = function(ability, meeting)
      if meeting.name == "placed" or meeting.name == "returning" then return end
      local kits, riders, mount = {}, {}, nil
      for _, kit in ipairs(ability.params.kits) do
        if bands.suits(kit, ability.subject) then table.insert(kits, kit) end
      end
      if #kits == 0 then return end
      local group = meeting.targets
      for i, who in ipairs(group) do
        if who.monster == ability.subject.monster then
          local kit = kits[1].share and by_share(kits, 100 * (i - 0.5) / #group) or game:pick(kits)
          who:outfit(kit.gear or kit)
          if kit.mount then mount, riders[#riders + 1] = kit.mount, who end
        end
      end
      if mount and game.retinue and game:at("open_sky") then saddle.provide(riders, mount, true) end
    end,
  },
}
