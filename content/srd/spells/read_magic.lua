local findings, writing = osr.import("findings"), osr.import("writing")

---@param who Creature
---@param runes string
local function learn(who, runes)
  for _, effect in ipairs(who.effects) do
    if effect:is("known_runes") and effect.state.runes == runes then return end
  end
  who:attach { extends = "known_runes", state = { runes = runes } }
end

return osr.spell {
  name = "Read Magic",
  description = "Makes a piece of arcane writing clear to the caster, for good.",
  lists = { magic_user = 1 },
  -- A scroll remembers its own readers: see the ability arcane_script.
  effect = {
    duration = "1 turn", tags = { "detection", "read_magic" },
    on = {
      sense = findings.sensing(function(who)
        if game.cell and game.lit and game.cell.params.runes then learn(who, game.cell.params.runes) end
        return writing.magical(who)
      end),
    },
  },
}
