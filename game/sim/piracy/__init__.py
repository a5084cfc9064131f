"""Pirates, who build their ships from what they steal."""
