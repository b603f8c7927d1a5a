export { StripeStandIn, webhooksTo } from '../demo/stripe-stand-in/stand-in';
