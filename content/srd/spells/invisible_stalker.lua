---@param caster Creature
---@param binding table
---@return Creature
local function summon(caster, binding)
  local stalker = caster:spawn { monster = "invisible_stalker_monster", side = "friends" }[1]
  stalker:attach(binding)
  return stalker
end

---The loose items within 600 feet that the party has come across, one of each name.
---@return table<string, Item>, string[]
local function items_left_behind()
  local by_name, names = {}, {}
  for _, cell in ipairs(game.cell and game.cell:near(600, "treasure") or {}) do
    for _, heap in ipairs(cell.walked and cell.treasure or {}) do
      for _, item in ipairs(heap.kind == "pile" and heap.items or {}) do
        if not by_name[item.name] and #names < 100 then table.insert(names, item.name) end
        by_name[item.name] = by_name[item.name] or item
      end
    end
  end
  return by_name, names
end

return osr.spell {
  name = "Invisible Stalker",
  description = "Calls an unseen hunter and binds it to one errand.",
  lists = { magic_user = 6 },
  modes = {
    cast = {
      name = "slay", range = 240, target = { side = "foes" },
      run = function(_, cast)
        summon(cast.source, { extends = "summoned" }):attach { extends = "slaying", kind = "hunting", state = { quarry = cast.target } }
      end,
    },
    guard = {
      allow = function(_, cast)
        if not game.cell then cast:refuse("There is nothing to guard here.") end
      end,
      run = function(_, cast) summon(cast.source, { extends = "guarding", duration = "1 day", state = { post = game.cell } }) end,
    },
    fetch = {
      allow = function(_, cast)
        if not next((items_left_behind())) then cast:refuse("Nothing has been left lying near here.") end
      end,
      run = function(_, cast)
        local by_name, names = items_left_behind()
        if #names == 0 then return end
        local item = by_name[cast.source:ask("What shall the stalker fetch?", { choices = names })]
        local stalker = summon(cast.source, { extends = "summoned" })
        cast.source:attach { extends = "fetching", duration = "1 turn", state = { item = item, bearer = stalker } }
        stalker:leave()
      end,
    },
    freeform = {
      referee = true,
      args = { mission = { default = "to serve", description = "The caster's exact words." } },
      run = function(_, cast)
        local stalker = summon(cast.source, { extends = "summoned", dismissible = true })
        local reading = game:ask("An invisible stalker is bound: " .. cast.args.mission .. ". What does it do?", {
          choices = { "it sets off on the mission", "it stays with the caster" },
        })
        if reading == "it sets off on the mission" then stalker:leave() end
      end,
    },
  },
}
