return osr.effect {
  name = "Spent",
  description = "After a forced march, the subject can do no more than rest for a day.",
  kind = "spent", stacking = "ignore", duration = "1 day",
  allow = {
    command = function(_, request)
      if request:is { "travel", "enter_dungeon", "force_march", "hunt", "search_hex" } then
        request:refuse("After a forced march the party must rest for a day.", "travel.must_rest")
      end
    end,
  },
}
