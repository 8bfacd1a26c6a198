return osr.effect {
  extends = "phantom",
  description = "The subject is an image, which only a blow in melee can end.",
  before = {
    targeted = function(_, aim)
      if not aim:is("melee") then aim:cancel() end
    end,
  },
}
