local beings = osr.import("beings")
local converse = osr.import("converse")
local findings = osr.import("findings")
local silence = osr.import("silence")
local survey = osr.import("survey")

---The plants nearby stand aside, and tell who lairs next to them.
---@param who Creature
---@param spell Self
---@return Finding[]
local function ask_favours(who, spell)
  local beside, listed = {}, {}
  for _, cell in ipairs(survey.near(who, 30)) do
    if cell:is("vegetation") then
      if not cell:is("parted_plants") then cell:attach { kind = "parted_plants", duration = spell.remaining .. " rounds" } end
      for _, next_to in ipairs(cell:near(10)) do
        if not listed[next_to.id] then table.insert(beside, next_to) end
        listed[next_to.id] = true
      end
    end
  end
  return beings.findings(beings.among(beside), "lair", "the plants say that it lairs there.")
end

return osr.spell {
  name = "Speak with Plants",
  description = "The caster can question plants and ask small favours, such as a way through.",
  lists = { cleric = 4 },
  modes = {
    normal = { name = "Ordinary plants", effect = { duration = "3 turns", on = { sense = findings.sensing(ask_favours) } } },
    monstrous = {
      name = "Plant monsters",
      effect = {
        duration = "3 turns",
        action = {
          name = "Talk to a plant", during = { "encounter", "battle" }, range = 30,
          allow = function(_, use)
            if silence.holds(use.source) then use:refuse("No sound can be made there.") end
            if use.target.side == use.source.side or not use.target:is("plant") then use:refuse("It does not understand.") end
          end,
          run = function(_, use) converse.with(use.source, use.target) end,
        },
      },
      run = function(_, cast)
        local plant = cast.source:find { side = "foes", only = "plant", within = 30 * game.scale }[1]
        if plant and game.stance ~= "friendly" then converse.with(cast.source, plant) end
      end,
    },
  },
}
