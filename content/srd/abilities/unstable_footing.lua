return osr.ability {
  description = "Terrain: a pitching deck or a swaying bridge. "
    .. "Those who stand on it shoot at a `penalty`, and cast spells only from items.",
  params = { penalty = 4 },
  allow = {
    cast = function(_, cast)
      if not cast.item and not cast.source:is("aloft") then cast:refuse("No spell can be cast on such unsteady footing.") end
    end,
  },
  value = {
    attack = function(footing, attack)
      if attack:is("missile") and not attack.source:is("aloft") then attack:modify(-footing.params.penalty) end
    end,
  },
}
