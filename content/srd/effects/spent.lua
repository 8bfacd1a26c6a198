local toil = { travel = true, enter_dungeon = true, force_march = true, hunt = true, search_hex = true }

return osr.effect {
  name = "Spent",
  description = "After a forced march, the subject can do no more than rest for a day.",
  kind = "spent", stacking = "ignore", duration = "1 day",
  allow = {
    command = function(_, request)
      if toil[request.name] then
        request:refuse("After a forced march the party must rest for a day.", "travel.must_rest")
      end
    end,
  },
}
