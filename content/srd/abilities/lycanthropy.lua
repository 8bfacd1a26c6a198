local half_day = 72

return osr.ability {
  description = "Someone who loses over half their hit points to its teeth and claws in one encounter catches its curse.",
  state = { mauled = 0 },
  on = {
    encounter_start = function()
      for _, who in ipairs(game.party) do who.state.mauled = 0 end
    end,
    damage_dealt = function(curse, hit)
      local victim, kind = hit.target, curse.subject.monster
      if hit.item or hit.name == "weapon" or not curse.subject:is("beast_form") then return end
      if not (kind and victim.alive and victim:is("character")) then return end
      victim.state.mauled = victim.state.mauled + hit.amount
      if 2 * victim.state.mauled <= victim.max_hp or victim:is("were_curse") then return end
      local days = game:roll("2d12")
      victim:attach { extends = "were_curse", duration = days .. " days", every = days * half_day .. " turns", state = { monster = kind } }
    end,
  },
}
