export { Dice, SEEDS } from '../http/testing/dice';
