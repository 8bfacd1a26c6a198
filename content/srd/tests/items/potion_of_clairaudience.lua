local manor = osr.import("manor")

for id, words in pairs { potion_of_clairaudience = "Said 20' to the east: Your throw.", potion_of_clairvoyance = "Rows of bunks." } do
  osr.test(id .. ": borrows the senses of those not behind lead", function(t)
    local seer, use = manor.bearing(t, id)
    use()
    t:send("take_action", { source = seer, action = id })
    manor.told(t, words)
    t:expect_event("revealed", { bearing = "west" }, 0)
  end)
end
