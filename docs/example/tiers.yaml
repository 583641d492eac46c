site:
  id: portal_example
  scripts: [portal.js]
modes: [math]
stages_per_tier: 1
