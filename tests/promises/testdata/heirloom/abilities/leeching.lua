return osr.ability {
  name = "Leeching",
  params = { share = 1 },
  on = {
    hit = function(ability, hit) ability.subject:heal(hit.amount / ability.params.share) end,
  },
}
