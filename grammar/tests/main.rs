mod examples;
mod pin;
mod shortcuts;
