export const FIRST_STEPS = `Throttle tells you what your LLM tokens cost, and keeps the spending inside a budget.

First steps
  1. See it work, with no GPU or key   throttle demo
  2. Measure your server               throttle check --url http://localhost:8000 --gpu-hourly-rate 1.50
  3. Make that the model's price       throttle prices set MODEL --from-check
  4. Put a budget in front of it       throttle proxy --backend-url http://localhost:8000 --budget '$5/day'
     or around one program             throttle run --budget '$2' -- COMMAND
  5. See where the money went          throttle status, throttle requests
`;
