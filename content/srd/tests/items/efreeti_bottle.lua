local observe = osr.import("observe")

---@param t Test
---@param days integer
local function wait_in_town(t, days)
  t:send("travel_to_town")
  for left = days, 1, -28 do game:pass_time(math.min(left, 28) .. " days") end
  t:enter()
end

osr.test("efreeti_bottle: serves its opener alone, once a day for 101 days", function(t)
  local ann, bo = t:character { carried = "efreeti_bottle" }, t:character()
  local bottle = assert(ann:has("efreeti_bottle"))
  t:enter()
  t:send("use_item", { source = ann, item = bottle })
  t:expect(#observe.allies("efreeti_lesser"), 1)
  t:expect(t:send("use_item", { source = ann, item = bottle }), { code = "rule.used_up" })
  wait_in_town(t, 100)
  t:expect(t:send("use_item", { source = bo, item = bo:receive(bottle) }), { reason = "The efreeti serves only the one who freed it." })
  t:send("use_item", { source = ann, item = ann:receive(bottle) })
  wait_in_town(t, 1)
  t:expect(t:send("use_item", { source = ann, item = bottle }), { reason = "The bottle is empty." })
end)

osr.test("efreeti_bottle: the efreeti's death ends its service", function(t)
  local ann = t:character { carried = "efreeti_bottle" }
  t:enter()
  t:send("use_item", { source = ann, item = ann:has("efreeti_bottle") })
  observe.allies("efreeti_lesser")[1]:kill()
  wait_in_town(t, 1)
  t:expect(t:send("use_item", { source = ann, item = ann:has("efreeti_bottle") }), { reason = "The bottle is empty." })
end)
