local illusion = osr.import("illusion")

return osr.effect {
  extends = "summoned",
  description = "The subject is an illusion: its blows are not real, and the first that it takes ends it.",
  before = {
    damage_dealt = function(_, hit)
      illusion.wound(hit.target, hit.amount)
      hit:set(0)
    end,
    death = function(phantom, death)
      death:prevent(1)
      phantom:release()
    end,
  },
}
