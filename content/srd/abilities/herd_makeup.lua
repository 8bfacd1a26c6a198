return osr.ability {
  description = "In a herd of three or more, only one in so many is a male, who fights. The females and young flee from a battle.",
  params = { males = 4, male_hp = "1d4", lair_only = false, young = false },
  on = {
    muster = function(herd, meeting)
      local params, beasts = herd.params, meeting.targets
      if #beasts < 3 or meeting.name ~= "lair" and (params.lair_only or meeting.name ~= "wandering") then return end
      local males = math.max(math.floor(#beasts / params.males), 1)
      for i, beast in ipairs(beasts) do
        local young = i > males and (i - males) % 3 == 0
        if i <= males and params.male_hp then
          beast:gain { max_hp = params.male_hp }
        elseif young and params.young then
          beast:spawn { monster = beast.monster, with = params.young, same_group = true }[1]:attach("timid")
          beast:remove()
        elseif i > males then
          if young then beast:lose { max_hp = math.floor(beast.max_hp / 2) } end
          beast:attach("timid")
        end
      end
    end,
  },
}
