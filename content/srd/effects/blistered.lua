return osr.effect {
  description = "The subject attacks at -2 for a day, or until a cure light wounds is spent on that alone.",
  kind = "blistered", duration = "1 day", stacking = "refresh",
  modify = { attack = -2 },
  before = {
    targeted = function(blisters, aim)
      local who = blisters.subject
      if aim.spell ~= "cure_light_wounds" or aim.name ~= "heal" then return end
      if who.hp == who.max_hp or who:ask("Cure " .. who.name .. "'s blisters, in place of wounds?", { default = false }) then
        aim:cancel()
        blisters:release()
      end
    end,
  },
  on = { start = { message = "{target} is covered in blisters!" } },
}
