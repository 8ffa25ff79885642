export default [
  { id: 1, name: 'Rye bread', cents: 340, aisle: 'Bakery', origin: { farm: 'Mill Lane' } },
  { id: 2, name: 'Crème fraîche', cents: 215, aisle: 'Dairy' },
  { id: 3, name: 'Salt & pepper <mix>', cents: 180, aisle: 'Spices', soldOut: true },
  { id: 4, name: 'Bread rolls', cents: 95, aisle: 'Bakery' },
]
